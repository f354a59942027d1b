fetching:
  en: Fetching the encoder {model}. This happens once.
  zh: 正在获取编码器 {model}，只需一次。
not_fetched:
  en: >-
    The encoder {model} could not be downloaded from the Hugging Face hub. Check the connection, or name a mirror in
    HF_ENDPOINT, and try again. With no network, copy {folder} from a machine where askfin has run,
    or name the folder that holds it in ASKFIN_ENCODERS.
  zh: >-
    无法从 Hugging Face 下载编码器 {model}。请检查网络，或用 HF_ENDPOINT 指定镜像后重试。没有网络时，请从运行过 askfin 的机器复制
    {folder}，或用 ASKFIN_ENCODERS 指定其所在目录。
not_writable:
  en: Encoders cannot be saved in {folder} ({why}). Name a writable folder with 1 GB free in ASKFIN_ENCODERS.
  zh: 无法把编码器保存到 {folder}（{why}）。请用 ASKFIN_ENCODERS 指定一个可写且有 1 GB 空间的目录。
damaged:
  en: The encoder in {folder} cannot be loaded ({why}). Delete that folder, and it will be downloaded again.
  zh: 无法加载 {folder} 中的编码器（{why}）。删除该目录后会重新下载。
