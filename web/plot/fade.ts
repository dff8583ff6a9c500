/** Lays a copy of a canvas over it, which fades to show whatever is drawn next. */
export function fadeFrom(canvas: HTMLCanvasElement): void {
  const { width, height, clientWidth, clientHeight } = canvas;
  if (clientWidth === 0) return;
  const copy = Object.assign(document.createElement("canvas"), {
    width,
    height,
    className: "fading",
    ariaHidden: "true",
  });
  Object.assign(copy.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
  copy.getContext("2d")?.drawImage(canvas, 0, 0);
  canvas.after(copy);
  copy.animate({ opacity: [1, 0] }, { duration: 450, easing: "ease-out", fill: "forwards" }).onfinish = () =>
    copy.remove();
}
