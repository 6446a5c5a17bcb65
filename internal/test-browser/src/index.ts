export { launchBrowser, type OpenPage, openPage, screenshot } from './browser.ts';
export { type Site, serveSite } from './site.ts';
