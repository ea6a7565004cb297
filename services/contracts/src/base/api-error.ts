export type FieldErrors = Record<string, string>;

/** What an earlier request with the same `Idempotency-Key` saved. */
export interface SavedRecord {
  id?: string;
  title?: string;
  updatedAt?: string;
}

/** An error whose message is safe to show to a person. Services throw it, and clients rethrow it. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  saved?: SavedRecord;
  /** The password was right, and the sign-in goes on at `POST /api/login/second-step`. */
  secondStepToken?: string;

  constructor(
    readonly status: number,
    message: string,
    readonly fields?: FieldErrors,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  toJSON() {
    return {
      message: this.message,
      fields: this.fields,
      saved: this.saved,
      secondStepToken: this.secondStepToken,
    };
  }
}

// Each remote bundles its own copy of the class, so `instanceof` cannot be trusted.
export function isApiError(error: unknown, status?: number): error is ApiError {
  const candidate = error as Partial<ApiError> | null | undefined;
  return candidate?.name === 'ApiError' && (status === undefined || candidate.status === status);
}

export function badInput(fields: FieldErrors) {
  return new ApiError(400, [...new Set(Object.values(fields))].join('. '), fields);
}

export function unavailable(cause?: unknown) {
  const message = 'The site is having trouble right now. Please try again in a moment.';
  return new ApiError(503, message, undefined, { cause });
}
