// What the compiler and the worker that runs its output agree on.

export const MEMORY_MIB = 1024;
export const STACK_BYTES = 64 << 20;

/** The functions that WASI's library lacks, and that the worker supplies. */
export const HOST_FUNCTIONS = ["system", "__wrap_abort", "__cxa_allocate_exception", "__cxa_throw", "__cxa_rethrow"] as const;
