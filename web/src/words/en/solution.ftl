# The view in which a solution is tested.
