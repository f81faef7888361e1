// Python's `resource`, which Pyodide lacks. Courses have programs report their memory by it, and raise their stack's limit.

const NO_LIMIT = -1;

/**
 * Its numbers and units are Linux's. A limit that a program sets has no effect: the worker has its own.
 * @param {() => number} bytesHeld
 */
export function resourceModule(bytesHeld) {
  return {
    RUSAGE_SELF: 0,
    RUSAGE_CHILDREN: -1,
    RLIMIT_CPU: 0,
    RLIMIT_DATA: 2,
    RLIMIT_STACK: 3,
    RLIMIT_RSS: 5,
    RLIMIT_AS: 9,
    RLIM_INFINITY: NO_LIMIT,
    getrusage() {
      const seconds = performance.now() / 1000;
      const usage = { ru_utime: seconds, ru_stime: 0, ru_maxrss: bytesHeld() / 1024 };
      // It is read by name, or as a tuple.
      return Object.assign(Object.values(usage), usage);
    },
    getpagesize: () => 4096,
    getrlimit: () => [NO_LIMIT, NO_LIMIT],
    setrlimit() {},
  };
}
