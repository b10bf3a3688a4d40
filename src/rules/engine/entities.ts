/** Everything that the rules read and change, by type. Each shape's file adds its own. An entity is one Foundry document. */
// oxlint-disable-next-line typescript/no-empty-object-type
export interface Entities {}

export type EntityType = keyof Entities;
export type Entity = Entities[EntityType];
export type EntityOf<T extends EntityType> = Extract<Entity, { type: T }>;
