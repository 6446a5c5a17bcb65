export { type YarnPluginOptions, yarn, yarn as default } from './plugin';
