import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fine, StampedPicture } from "../../web/plot/stamps.ts";

const [width, height] = [40, 30];

function blank() {
  const image = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  return { data: image.data, picture: new StampedPicture(image) };
}

const brushes = [0, 1, 6].map((shape) => ({ shape, channels: [10 + shape, 20, 30] }));

test("a dot covers its area, in its colour, around its centre", () => {
  const { data, picture } = blank();
  picture.show(Int32Array.of(20 * fine, 10 * fine, 0), { radius: 5, brushes });
  const cover = data.filter((_, i) => i % 4 === 3).reduce((sum, each) => sum + each / 255, 0);
  expect(cover / (Math.PI * 25)).toBeCloseTo(1, 1);
  expect([...data.slice(4 * (10 * width + 20)).slice(0, 4)]).toEqual([10, 20, 30, 255]);
});

test("after dots have moved the picture is as if stamped afresh, and the box holds all that changed", async () => {
  const along = (size) => fc.integer({ min: -15 * fine, max: (size + 15) * fine });
  const dot = fc.tuple(along(width), along(height), fc.nat(2));
  const moves = fc.array(fc.tuple(fc.nat(30), dot, fc.constantFrom(0, 0, 0, 0, 1)), { minLength: 1, maxLength: 6 });
  const radii = fc.constantFrom(1.4, 3.07, 5.5);
  await fc.assert(
    fc.property(fc.array(dot, { minLength: 20, maxLength: 30 }), moves, radii, (start, steps, radius) => {
      const [dots, kept] = [[...start], blank()];
      kept.picture.show(Int32Array.from(dots.flat()), { radius, brushes });
      for (const [index, to, growth] of steps) {
        dots[Math.min(index, dots.length)] = to;
        const [before, fresh] = [kept.data.slice(), blank()];
        const shown = [Int32Array.from(dots.flat()), { radius: radius + growth, brushes }];
        const [left, top, right, bottom] = kept.picture.show(...shown) ?? [0, 0, 0, 0];
        fresh.picture.show(...shown);
        expect(Buffer.compare(Buffer.from(kept.data), Buffer.from(fresh.data))).toBe(0);
        const isInBox = (x, y) => x >= left && x < right && y >= top && y < bottom;
        const isAccountedFor = (value, i) =>
          value === before[i] || isInBox((i >> 2) % width, Math.floor(i / 4 / width));
        expect(kept.data.every(isAccountedFor)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});
