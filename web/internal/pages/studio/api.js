// Requests to the service that served the page.

export class ServiceError extends Error {
  /** @param {string} message @param {number} status 0 if there was no answer */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * GETs a path, or POSTs a body to it as JSON. Any answer but success is thrown.
 * @param {string} path @param {object} [body] @param {AbortSignal} [signal]
 */
export async function call(path, body, signal) {
  const request = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const answer = await fetch(path, { ...request, signal }).catch(() => {
    signal?.throwIfAborted();
    throw new ServiceError('The service does not answer. Is signloop serve still running?', 0);
  });
  if (answer.ok) return answer;
  const { error } = await answer.json().catch(() => ({}));
  throw new ServiceError(error ?? `The service answered ${answer.status}.`, answer.status);
}

/** @param {string} path @param {object} [body] @param {AbortSignal} [signal] */
export const callJSON = async (path, body, signal) => (await call(path, body, signal)).json();

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Milliseconds without a key press after which typing is taken to have paused. */
export const TYPING = 300;

/** Runs only the latest of the tasks that it is given, and cancels the requests of the one before. */
export class Latest {
  #controller = new AbortController();

  /** @param {(signal: AbortSignal) => Promise<void>} task @param {(error: unknown) => void} failed @param {number} delay in milliseconds */
  run(task, failed, delay = 0) {
    this.cancel();
    const { signal } = this.#controller;
    setTimeout(() => {
      if (!signal.aborted) task(signal).catch((error) => signal.aborted || failed(error));
    }, delay);
  }

  cancel() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}
