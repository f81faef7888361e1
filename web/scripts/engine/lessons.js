// What only the views beyond Solve need. The bundler leaves it out of the small engine.

import { isDownloadDoubtful, saveFile, showPicture } from "./downloads.js";
import { aimCameras } from "./viewport.js";

export const lessons =
  PART === "lessons" ? { aimCameras, isDownloadDoubtful, saveFile, showPicture } : undefined;
