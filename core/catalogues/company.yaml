nothing_loaded:
  en: No company is loaded yet. Run `askfin load FOLDER`; `askfin init FOLDER` writes a folder to start from.
  zh: 尚未载入公司数据。请运行 `askfin load 文件夹`；`askfin init 文件夹` 可生成一个起步文件夹。
no_generation:
  en: Generation {generation} of the company's data is no longer kept. Load its folder again.
  zh: 公司数据的第 {generation} 版已不再保留。请重新载入对应的文件夹。
