import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** A page, with all that it has thrown or logged as an error so far. */
export interface OpenPage {
  readonly page: Page;
  readonly errors: string[];
}

function findChromium(): string {
  const found =
    process.env.CHROMIUM_PATH ??
    COMMANDS.map((command) => which.sync(command, { nothrow: true })).find((path) => path !== null) ??
    chromium.executablePath();
  if (existsSync(found)) return found;
  throw new Error(
    'The browser tests need Chromium, and found none. Run "npx playwright-core install chromium" ' +
      '(on Debian, "sudo apt-get install chromium"), or set CHROMIUM_PATH to the executable.',
  );
}

/** Starts the machine's Chromium, or fails with the command that installs one. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: [...SOFTWARE_WEBGL, '--disable-quic'] });
}

/** Opens an address in a context of its own. Closing the page closes the context. */
export async function openPage(browser: Browser, url: string, options?: BrowserContextOptions): Promise<OpenPage> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  await page.goto(url, { timeout: 90_000 });
  return { page, errors };
}

/** Saves `screenshots/<name>.png` at the root of the repository, for a person to look at. */
export async function screenshot(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: fileURLToPath(new URL(`../../../screenshots/${name}.png`, import.meta.url)) });
}
