export const variants = [{ duplicate: "aliased" }];
