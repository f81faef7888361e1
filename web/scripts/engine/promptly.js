// After a render of over 16 ms, Yew puts off its next work until a timer fires. Keys come before
// timers, so on a slow device they would meet stale fields and handlers, and the address would lag
// behind the screen. Yew has no setting for this. It reads `Date.now` for nothing else, so the build
// gives the bindings a clock that stands still, and every message is drawn before the next event.

const now = () => 0;

export { now as "Date.now" };
