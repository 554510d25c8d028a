// What `playground/bind` writes for `playground/wasm`.
declare module "minicc-wasm" {
  export default function initialize(options: { module_or_path: BufferSource }): Promise<unknown>;
  export class Playground {
    answer(question: string, milliseconds: number): string;
  }
}
