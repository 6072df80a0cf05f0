import"./chunk-TH7LILEX.js";
