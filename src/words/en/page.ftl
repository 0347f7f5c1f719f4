## Pictures and pages of a trace.
