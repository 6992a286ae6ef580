export { imageGeneration, imageSaved } from "./image-generation.ts";
export type { GeneratedImage, ImageGenerationOptions, SaveImage } from "./options.ts";
export { saveToEnvironment } from "./save-to-environment.ts";
export { imageGenerationType } from "./spec-type.ts";
