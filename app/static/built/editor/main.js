import"./chunk-74EQ56I2.js";
