export { launchBrowser, type OpenPage, openPage, screenshot } from './browser';
export { type Site, serveSite } from './site';
