// What only the views beyond Solve need. The bundler leaves it out of the small engine.

import { Guide } from "../guide/guide.js";
import { isDownloadDoubtful, saveFile, showPicture } from "./downloads.js";
import { aimCameras } from "./viewport.js";

export const lessons =
  PART === "lessons" ? { Guide, aimCameras, isDownloadDoubtful, saveFile, showPicture } : undefined;
