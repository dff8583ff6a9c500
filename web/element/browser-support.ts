// Runs in browsers that nothing else here does, so it must stay plain.

export const tooOldText =
  "This browser is too old for Chalkline, which needs Safari 16.4, Chrome or Edge 111, or Firefox 121, or a later one. Update it, or use another.";

/** Each test is of the last thing that one browser gained: Safari, then Chrome, then Firefox. */
export const isTooOld = (): boolean =>
  !(
    typeof DecompressionStream === "function" &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    CSS.supports("selector(:has(a))")
  );
