// A report as a Word file.

import {
  AlignmentType,
  Document,
  ExternalHyperlink,
  Footer,
  HeadingLevel,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  TextRun,
} from "docx";
import { printedPng } from "./drawing.js";
import { wordTable } from "./word-table.js";

/** @import { Block, FigureBlock, Layout, Order } from "./report.js" */

/** In twentieths of a point: A4, with margins that leave the same text room on Letter. */
const PAGE = { width: 11906, height: 16838 };
const MARGIN = 1134;
const TEXT_WIDTH = PAGE.width - 2 * MARGIN;
const ROOM_FOR_AN_ANSWER = 900;
/** In pixels, of which there are 96 to an inch. */
const MOST_PICTURE = { width: 640, height: 760 };
/** Figures are made for a screen, which is read from further away. */
const SCALE = 0.85;

/** @param {FigureBlock} figure @param {Layout | Blob} picture @param {string} section */
async function figure({ width, height, text }, picture, section) {
  const fit = Math.min(MOST_PICTURE.width / width, MOST_PICTURE.height / height);
  const scale = Math.min(SCALE, fit);
  const png = picture instanceof Blob ? picture : await printedPng(picture);
  const image = new ImageRun({
    type: "png",
    data: await png.arrayBuffer(),
    transformation: { width: Math.round(width * scale), height: Math.round(height * scale) },
    altText: { name: section, description: text || section },
  });
  const paragraph = new Paragraph({ style: "Figure", keepNext: text !== "", children: [image] });
  return text ? [paragraph, new Paragraph({ style: "Caption", text })] : [paragraph];
}

/** Whether it is among a section's opening words, which stay with the figure or table that they speak of. @param {Block[]} blocks @param {number} at */
function leadsToExhibit(blocks, at) {
  /** @param {Block} block */
  const isOther = (block) => block.kind !== "text";
  const [before, after] = [
    blocks.slice(0, at).reverse().find(isOther),
    blocks.slice(at).find(isOther),
  ];
  return before?.kind === "heading" && (after?.kind === "figure" || after?.kind === "table");
}

/** @param {Block[]} blocks @param {number} at */
function paragraph(blocks, at) {
  const [{ kind, text }, next] = [blocks[at], blocks[at + 1]];
  switch (kind) {
    case "title":
      return new Paragraph({ text, heading: HeadingLevel.TITLE });
    case "heading":
      return new Paragraph({ text, heading: HeadingLevel.HEADING_1 });
    case "byline":
      return new Paragraph({ text, style: "Byline" });
    case "question":
      return new Paragraph({ text, style: "Question" });
    case "note":
      return new Paragraph({ text, style: "Note", keepNext: next?.kind === "link" });
    case "link": {
      const children = [new TextRun({ text, style: "Hyperlink" })];
      return new Paragraph({
        style: "Note",
        children: [new ExternalHyperlink({ link: text, children })],
      });
    }
    default: {
      const keepNext = next?.kind === "link" || leadsToExhibit(blocks, at);
      return new Paragraph({ text, style: "BodyText", keepNext });
    }
  }
}

/** @param {Order} order */
async function body({ report: { blocks }, pictures }) {
  const children = [];
  let section = "";
  let figures = 0;
  for (const [at, block] of blocks.entries()) {
    const next = blocks[at + 1];
    if (block.kind === "heading") section = block.text;
    if (block.kind === "figure") {
      children.push(...(await figure(block, pictures[figures++], section)));
    } else if (block.kind === "table") {
      // Word joins two tables that have nothing between them.
      if (block.text || blocks[at - 1]?.kind === "table")
        children.push(new Paragraph({ style: "TableCaption", text: block.text }));
      children.push(wordTable(block, TEXT_WIDTH, next?.kind === "note"));
    } else if (block.kind !== "byline" || block.text) {
      children.push(paragraph(blocks, at));
      // A place for the cursor. The questions stay together, so that none has a page to itself.
      if (block.kind === "question")
        children.push(new Paragraph({ style: "Answer", keepNext: next !== undefined }));
    }
  }
  return children;
}

/** Sizes are in half points, and spaces in twentieths of a point. @param {boolean} isChinese */
function styles(isChinese) {
  const latin = "Times New Roman";
  const font = { ascii: latin, hAnsi: latin, cs: latin, eastAsia: "SimSun" };
  const strong = { bold: true, color: "000000", font: { ...font, eastAsia: "SimHei" } };
  const language = { value: "en-GB", eastAsia: isChinese ? "zh-CN" : undefined };
  const centred = { alignment: AlignmentType.CENTER };
  const prose = { indent: { firstLine: isChinese ? 420 : 0 } };
  /** @param {number} before @param {number} after */
  const spaced = (before, after) => ({ spacing: { before, after } });
  const small = { size: 18 };
  /** @param {string} id @param {string} name @param {object} paragraph @param {object} [run] */
  const style = (id, name, paragraph, run) => ({ id, name, paragraph, run });
  return {
    default: {
      document: { run: { font, size: isChinese ? 21 : 22, language } },
      title: { run: { ...strong, size: 32 }, paragraph: { ...centred, ...spaced(0, 280) } },
      heading1: {
        run: { ...strong, size: 26 },
        paragraph: { keepNext: true, outlineLevel: 0, ...spaced(280, 100) },
      },
    },
    paragraphStyles: [
      style("Byline", "Byline", { ...centred, ...spaced(0, 120) }),
      style("BodyText", "Body Text", { ...prose, ...spaced(100, 60), keepLines: true }),
      style("Note", "Note", spaced(60, 40), small),
      style("Question", "Question", { keepNext: true, keepLines: true, ...spaced(60, 60) }),
      style("Answer", "Answer", { ...prose, ...spaced(0, ROOM_FOR_AN_ANSWER) }),
      style("Figure", "Figure", { ...centred, ...spaced(160, 0) }),
      style("Caption", "caption", { ...centred, ...spaced(60, 120) }, small),
      style(
        "TableCaption",
        "Table Caption",
        { ...centred, keepNext: true, ...spaced(160, 60) },
        small,
      ),
      style("Cell", "Table Text", {}, small),
    ],
  };
}

/** @param {Order} order */
export async function word(order) {
  const { lang, blocks } = order.report;
  const number = new TextRun({ children: [PageNumber.CURRENT] });
  const footer = new Footer({
    children: [new Paragraph({ style: "Caption", children: [number] })],
  });
  const margin = { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN, footer: MARGIN / 3 };
  const document = new Document({
    title: blocks[0].text,
    creator: "Jiugong",
    lastModifiedBy: "Jiugong",
    styles: styles(lang.startsWith("zh")),
    sections: [
      {
        properties: { page: { size: PAGE, margin } },
        footers: { default: footer },
        children: await body(order),
      },
    ],
  });
  return Packer.toBlob(document);
}
