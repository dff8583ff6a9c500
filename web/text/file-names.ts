/** Its words in lower case, with hyphens between. */
export const slugOf = (text: string, longest = 60): string =>
  [
    ...(text
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? ""),
  ]
    .slice(0, longest)
    .join("");
