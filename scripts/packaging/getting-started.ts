import assert from 'node:assert/strict';
import { join } from 'node:path';
import { launchBrowser, openPage } from '@directors/test-browser';
import { preview } from 'vite';
import { readSamples } from '../doc-samples.ts';
import { createProject, ROOT, run, writeFiles } from './project.ts';
import type { Tarballs } from './tarballs.ts';

/** Follows docs/getting-started.md with the tarballs, and then talks to the statue in Chromium. */
export async function checkGettingStarted(scratch: string, tarball: Tarballs): Promise<void> {
  const samples = readSamples(join(ROOT, 'docs/getting-started.md'));
  const commands = samples.find(({ language }) => language === 'sh')?.code ?? '';
  const packages = Array.from(commands.matchAll(/@directors\/(\S+)/g), ([, name]) => tarball(name as string));
  const project = createProject(join(scratch, 'statue'), 'vite@8', ...packages);
  writeFiles(project, Object.fromEntries(samples.filter(({ label }) => label).map(({ label, code }) => [label, code])));
  run(project, 'npx', '--no', 'vite', 'build');

  const server = await preview({ root: project, configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchBrowser();
  try {
    const { page, errors } = await openPage(browser, server.resolvedUrls?.local[0] as string);
    await page.keyboard.down('KeyD');
    // Letting go from inside the page is at once, so that a slow machine does not walk past the statue.
    await page.waitForFunction(
      () => document.body.textContent.includes('Say hello') && window.dispatchEvent(new Event('blur')),
    );
    await page.keyboard.up('KeyD');
    await page.keyboard.press('KeyE');
    await page.getByText('you are the first to say hello').first().waitFor();
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await server.close();
  }
}
