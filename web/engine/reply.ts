export type Reply = { result: unknown } | { failure: { code: string; message: string } };

export const crash = {
  code: "crash",
  message: "The engine stopped and has been restarted. Your work is kept: try again, or with fewer rows.",
};
