// The kinds of promise that a declaration makes. `Now` is today's type, and `Then` is what a release
// declared. A broken promise takes `never`, so the line that passes it `true` stops compiling.

export type List<T> = readonly T[];
export type Signal = { signal?: AbortSignal };

type Call = (...parameters: never) => unknown;
type Maker = new (...parameters: never) => unknown;
type Fits<Narrow, Wide> = [Narrow] extends [Wide] ? true : never;
/** An optional field that has gone would otherwise fit. */
type HasFields<Now, Then> = Then extends object ? Fits<keyof Then, keyof Now> : true;

type Reads<Now, Then> = Now extends Then ? HasFields<Now, Then> : never;
type Takes<Now, Then> = Now extends unknown ? Fits<Then, Now> & HasFields<Now, Then> : never;
type Refused<Now, Then> = Then extends unknown
  ? [Takes<Now, Then>] extends [never]
    ? Then
    : never
  : never;

/** A caller can still read a `Then` from it or, if it is a union, from one of its members. */
export declare function reads<Now, Then>(kept: Reads<Now, Then>): void;

/** A caller can still write every `Then` in its place. */
export declare function writes<Now, Then>(kept: Fits<Refused<Now, Then>, never>): void;

/** It still takes those arguments, and gives that result. */
export declare function calls<Now extends Call, Then extends Call>(
  kept: Fits<Parameters<Then>, Parameters<Now>> & Fits<ReturnType<Now>, ReturnType<Then>>,
): void;

/** Like `calls`, for a constructor. */
export declare function makes<Now extends Maker, Then extends Call>(
  kept: Fits<Parameters<Then>, ConstructorParameters<Now>>,
): void;
