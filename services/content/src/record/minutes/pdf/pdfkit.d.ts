// pdfkit takes an open font, which @types/pdfkit does not say yet: https://github.com/foliojs/pdfkit/pull/1776
declare namespace PDFKit.Mixins {
  interface PDFFont {
    font(src: import('fontkit').Font, size: number): this;
  }
}
