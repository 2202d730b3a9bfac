/** A promise that is settled from outside. */
export class Readiness {
  settled = false;
  /** @type {(error?: Error) => void} */
  settle = () => {};
  /** @type {Promise<void>} */
  promise = new Promise((resolve, reject) => {
    this.settle = (error) => {
      this.settled = true;
      if (error) reject(error);
      else resolve();
    };
  });

  constructor() {
    // A failure is also shown and sent as an event, so nobody has to wait on the promise.
    this.promise.catch(() => {});
  }
}
