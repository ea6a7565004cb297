/** Collects cleanup steps, and runs them in reverse order. */
export function createTeardown() {
  const steps: (() => unknown)[] = [];
  return {
    add: (step: () => unknown) => void steps.push(step),
    run: async () => {
      for (const step of steps.splice(0).reverse()) {
        // One that fails must not leave the database running.
        await Promise.resolve().then(step).catch(console.error);
      }
    },
  };
}
