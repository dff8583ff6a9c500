export const step = {
  scene: { lab: "knn", options: { k: 1 } },
  text: "Let more neighbours vote.",
  check: { kind: "goal", reach: "now.k >= 9", hint: "Go further.", reveal: { options: { k: 11 } } },
};

const withK = (k) => async (exercise) => ({ scene: { ...(await exercise.scene()), options: { k } } });

export const secrets = ["now.k >= 9", "Go further."];
export const [right, wrong] = [withK(9), withK(3)];
