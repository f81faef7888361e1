// What only the views beyond Solve need. The bundler leaves out what an engine has no use for.

import { Guide } from "../guide/guide.js";
import { Presenter } from "../stage/presenter.js";
import { Trees } from "../stage/trees.js";
import { copyDocument, Downloads } from "./downloads.js";
import { printAlone } from "./printing.js";
import { storeFor } from "./store.js";

export const lessons =
  PART === "solve"
    ? undefined
    : {
        Downloads,
        Guide: PART === "guide" || PART === "lessons" ? Guide : undefined,
        Presenter,
        Trees: PART === "search" || PART === "learn" || PART === "lessons" ? Trees : undefined,
        copyDocument,
        printAlone,
        storeFor,
      };
