import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { launchBrowser, openPage } from '@directors/test-browser';
import { build } from 'esbuild';
import type { WorkloadName } from '../dom/page.ts';
import { median, type Row } from '../measure.ts';

/** A frame at 60 Hz. */
const FRAME_NANOSECONDS = 1e9 / 60;
const ROUNDS = 3;

export default async function* dom(): AsyncIterable<Row> {
  const entryPoints = [fileURLToPath(new URL('../dom/page.ts', import.meta.url))];
  // With no tsconfig, the packages resolve to their builds.
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, tsconfigRaw: {} });
  const browser = await launchBrowser();
  try {
    const { page, errors } = await openPage(browser, 'data:text/html,<!doctype html><body style="margin: 0">');
    await page.addScriptTag({ content: outputFiles[0]?.text });

    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const busySeconds = async (): Promise<number> => {
      const { metrics } = await session.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'TaskDuration')?.value as number;
    };

    /** The main thread's CPU time for one frame: script, style, layout and paint, without rasterising. */
    const measure = async (name: WorkloadName, count: number, frames = 30): Promise<[number, number[]]> => {
      await page.evaluate((job) => domBench.begin(...job), [name, count] as const);
      const rounds: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        const before = await busySeconds();
        await page.evaluate((some) => domBench.play(some), frames);
        rounds.push(((await busySeconds()) - before) / frames);
      }
      return [median(rounds) * 1e9, await page.evaluate(() => domBench.foot())];
    };

    for (const count of [50, 500, 5000]) {
      const frames = count > 500 ? 4 : 30;
      const [ours, ourFoot] = await measure('labels', count, frames);
      const [value, theirFoot] = await measure('threeLabels', count, frames);
      assert(ourFoot.length === 2 && ourFoot.every((at, axis) => Math.abs(at - (theirFoot[axis] as number)) <= 1));
      const limit = count === 500 ? FRAME_NANOSECONDS : undefined;
      const peer = { name: 'three.js CSS2DRenderer', value };
      yield { work: `Frame with ${count} moving labels, in Chromium`, unit: 'ns', ours, peer, limit };
    }
    const [churn] = await measure('labelChurn', 500);
    yield { work: 'Frame that replaces one label among 500', unit: 'ns', ours: churn };
    for (const count of [1000, 10_000, 100_000]) {
      const limit = count === 10_000 ? FRAME_NANOSECONDS : undefined;
      const [open] = await measure('openList', count, 5);
      yield { work: `Open a list of ${count} entries`, unit: 'ns', ours: open };
      const [step] = await measure('stepList', count);
      yield { work: `Move focus and scroll in a list of ${count} entries`, unit: 'ns', ours: step, limit };
    }
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
  }
}
