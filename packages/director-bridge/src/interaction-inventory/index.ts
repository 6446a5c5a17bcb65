export type { Destination, Resolver } from '../interaction-routing/destination';
export { type Deliveries, type Delivery, toInventory } from './destination';
