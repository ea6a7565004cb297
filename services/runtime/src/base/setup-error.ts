/** A fault that the operator can mend. The command prints its one line and no stack. */
export class SetupError extends Error {}
