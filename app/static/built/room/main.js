import{actions,forgetGame}from"./chunk-EELTPS75.js";export{actions,forgetGame};
