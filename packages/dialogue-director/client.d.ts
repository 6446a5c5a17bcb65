// The types of what the Vite plugin makes. Add "@directors/dialogue-director/client" to `types` in tsconfig.json.

declare module '*.yarn' {
  import type { DialogueDirector, Program, StringTable } from '@directors/dialogue-director';

  /** The compiled story. */
  const program: Program;
  export default program;

  /** The program with its translations, to spread into the options of `createDialogueDirector`. */
  export const story: {
    readonly program: Program;
    readonly baseLocale: string;
    readonly locales: Readonly<Record<string, StringTable>>;
  };

  /** Has each edit reach this director's running conversations, and returns it. In a build it only returns it. */
  export function hotReload<Director extends Pick<DialogueDirector, 'replaceProgram' | 'setStrings'>>(
    dialogue: Director,
  ): Director;
}

declare module '*.yarnproject' {
  export { default, hotReload, story } from '*.yarn';
}
