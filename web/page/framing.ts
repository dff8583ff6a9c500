export const isFramed = window.parent !== window;

/** A frame may have no height of its own yet. Under this a question has no room, so the frame scrolls instead. */
const leastHeight = 440;

/** Asks a course platform to make the frame as tall as the page. One that does not listen leaves it to scroll. */
export function fitFrame(): void {
  const asked = new Set<number>();
  // Plots follow the height that the host chooses. If they followed one that was asked for, they would grow for ever.
  const follow = (): void => {
    if ([-1, 0, 1].some((off) => asked.has(innerHeight + off))) return;
    const height = Math.max(leastHeight, Math.min(innerHeight || 700, screen.height));
    document.body.style.setProperty("--chalkline-height", `${height}px`);
  };
  follow();
  addEventListener("resize", follow);
  new ResizeObserver(() => {
    const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
    asked.add(height);
    window.parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(document.body);
  // Moodle makes its frame 500 pixels wide even on a phone. Only a frame of the same site can be reached.
  const frame = window.frameElement as HTMLElement | null;
  if (frame && !frame.style.maxWidth) frame.style.maxWidth = "100%";
}
