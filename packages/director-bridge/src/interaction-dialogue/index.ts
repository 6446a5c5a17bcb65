export type { Destination, Resolver } from '../interaction-routing/destination';
export { type Conversation, toDialogue } from './destination';
