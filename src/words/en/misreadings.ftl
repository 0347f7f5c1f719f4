## The known misreadings.
