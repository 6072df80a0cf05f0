import"./chunk-US2NNKZT.js";
