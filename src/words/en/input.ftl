## Errors and notes about an input.
