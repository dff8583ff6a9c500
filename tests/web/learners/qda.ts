export const variants = [{ duplicate: "aliased", needsSpread: true }];
