// What a step without a scene stands beside. It is in no menu, and students never see it.
import { defineLab } from "./lab.ts";

export const noLab = defineLab({
  id: "none",
  about: { title: "No lab", chapter: "Real work", terms: "", summary: "", tryThis: "" },
  code: [],
  lesson: undefined,
  readings: {},
  options: {},
  data: { disease: {} },
  own: () => ({}),
  compute: async () => ({}),
  controls: () => ({ main: [], more: [] }),
  view: () => ({
    stage: [],
    withoutData: true,
    notices: [{ tone: "info", text: "This step has no lab, so students get its words alone." }],
  }),
});

export const hasLab = (scene: { lab: string } | undefined): boolean => !!scene && scene.lab !== noLab.id;
