import type { DialogueDirector, StartRequest } from '@directors/dialogue-director';
import { type Destination, type Resolver, withRequest } from '../interaction-routing/destination';
import type { Problem } from '../plugin/contract';

/** A conversation to start. Its player is the one who interacted, unless another is named. */
export type Conversation = Omit<StartRequest, 'player'> & { readonly player?: string };

/** A destination that starts a conversation. `game.verify()` checks a fixed one's node, and never calls a resolver. */
export function toDialogue(conversation: Conversation | Resolver<Conversation>): Destination<DialogueDirector> {
  return {
    director: 'dialogue',
    execute: (command, dialogue) =>
      withRequest(conversation, command, (request) => {
        const result = dialogue.start({ ...request, player: request.player ?? command.player });
        return !result.ok && result.reason === 'unknown-node' ? { ...result, message: undefinedNode(request) } : result;
      }),
    verify(dialogue): Problem[] {
      if (typeof conversation === 'function' || dialogue.getNode(conversation.node)) return [];
      return [{ kind: 'node', name: conversation.node, message: undefinedNode(conversation) }];
    },
  };
}

function undefinedNode({ node }: Conversation): string {
  return `A route starts the node "${node}", which is not defined.`;
}
