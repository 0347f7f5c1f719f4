## The report on a program.
