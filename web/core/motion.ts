export const likesMotion = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;
