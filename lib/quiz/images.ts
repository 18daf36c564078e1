// A Markdown question names an image by its content, as `![A queue](images/HASH.png)`, so a copy of the text is a copy of the image.

/** It matches the end of an image's URL too. */
const NAME = /images\/([0-9a-f]{32}\.(?:png|jpg|gif|webp|avif|svg))/g;

export const imageAddress = (name: string) => `images/${name}`;

/** The names of the images in a question, a quiz or anything made from them. */
export const imagesIn = (value: unknown): string[] => [
  ...new Set(Array.from(JSON.stringify(value ?? null).matchAll(NAME), ([, name = '']) => name)),
];

export const IMAGE_ROUTE = '/api/question-images/';

/** Undefined for an address that names no stored image. */
export function imageUrl(address: string): string | undefined {
  const [name] = imagesIn(address);
  return name && address === imageAddress(name) ? IMAGE_ROUTE + name : undefined;
}
