// What only the views beyond Solve need. The bundler leaves it out of the small engine.

import { Guide } from "../guide/guide.js";
import { Editors } from "../python/editors.js";
import { grade, pythonFolder } from "../python/grading.js";
import { Presenter } from "../stage/presenter.js";
import { Trees } from "../stage/trees.js";
import { copyDocument } from "./copy-document.js";
import { Downloads } from "./downloads.js";
import { LabFiles } from "./lab-files.js";
import { workMenus } from "./menus.js";
import { printAlone } from "./printing.js";
import { runShares, sharesOf } from "./shares.js";
import { storeFor } from "./store.js";

export const lessons =
  PART === "solve"
    ? undefined
    : {
        Downloads,
        Editors,
        Guide,
        LabFiles,
        Presenter,
        Trees,
        copyDocument,
        grade,
        printAlone,
        pythonFolder,
        runShares,
        sharesOf,
        storeFor,
        workMenus,
      };
