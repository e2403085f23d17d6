technologies: >-
  python python3 javascript typescript java kotlin scala golang php perl haskell elixir clojure lua
  matlab c++ c# f# .net asp.net objective-c sql nosql html html5 css sass json yaml xml toml markdown
  latex graphql grpc protobuf webassembly bash zsh powershell regex node.js nodejs deno npm pnpm webpack
  vite eslint vue vue.js react.js reactjs next.js nuxt svelte jquery tailwind redux three.js d3.js
  django fastapi laravel sqlalchemy pydantic pytest junit numpy pandas scipy matplotlib jupyter pytorch
  tensorflow keras scikit-learn sklearn opencv cuda langchain pip conda gradle maven cmake gcc llvm
  postgres postgresql mysql mariadb sqlite mongodb redis elasticsearch clickhouse dynamodb bigquery
  duckdb kafka rabbitmq hadoop flink docker kubernetes k8s terraform ansible jenkins nginx
  prometheus grafana git github gitlab linux ubuntu debian centos macos ios android aws azure gcp s3 ec2
  http https tcp udp dns ssh tls oauth jwt websocket vscode vim emacs xcode intellij photoshop figma
  powerpoint wordpress chatgpt gpt-4 llm mcp bluetooth wi-fi wifi firefox iphone ffmpeg
technologies_that_are_words: >-
  Go Rust Swift Ruby Dart R C React Angular Flask Spring Rails Express Flutter Electron Unity Spark
  Airflow Helm Node Windows Excel Word Chrome Safari Slack Notion Tableau Snowflake Jest Playwright
organisations: >-
  Google Microsoft Apple Amazon Meta Facebook Netflix Tesla Nvidia NVIDIA Intel AMD IBM Oracle Adobe
  Salesforce Cisco Samsung Sony Toyota Siemens Boeing Airbus Uber Airbnb Spotify Stripe PayPal Shopify
  OpenAI Anthropic Mozilla Alibaba Tencent Baidu Huawei Xiaomi ByteDance Walmart Nike Disney Starbucks
  IKEA Pfizer Deloitte McKinsey HSBC JPMorgan NASA NATO UNESCO UNICEF FDA FBI IRS NHS BBC CNN MIT
  Stanford Harvard Reuters
  阿里巴巴 阿里 腾讯 百度 华为 京东 美团 网易 滴滴 字节跳动 拼多多 比亚迪 微软 谷歌 亚马逊 特斯拉 英伟达
  三星 索尼 丰田 星巴克 联合国 国务院 清华 北大 中科院
organisation_endings: 公司 有限公司 集团 银行 大学 学院 医院 研究院 研究所 基金会 协会 科技
given_names: >-
  James John Robert Michael William David Richard Joseph Thomas Charles Daniel Matthew Anthony Paul
  Steven Steve Andrew Joshua Kevin Brian George Edward Jason Ryan Jacob Eric Stephen Peter Henry Adam
  Alan Albert Alex Ben Bob Carlos Chris Dave Jack Jim Joe Liam Lucas Luis Mike Nick Noah Oliver Sam Tim
  Tom Mary Patricia Jennifer Linda Elizabeth Barbara Susan Jessica Sarah Sara Karen Nancy Lisa Emily
  Emma Olivia Sophia Sophie Anna Alice Amy Carol Clara Hannah Helen Jane Julia Kate Laura Lucy Maria
  Marie Mia Nina Rachel Ahmed Ali Fatima Mohammed Omar Priya Raj Wei Yuki Ivan Elena Hans Pierre
surnames: 王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董潘袁蔡蒋余杜叶程魏苏吕丁沈姚卢姜崔钟谭陆汪范廖贾夏韦邹孟熊秦邱江尹薛段雷侯龙史陶黎贺顾毛郝龚邵钱鲁
not_names: 谢谢 许可 许可证 黄金 黄瓜 胡萝卜 胡椒 马桶 马克 杜绝 陈述 周报 周转 张贴 张开 钟头 熊猫 雷达 陶瓷 毛巾 毛利 毛利率 顾客 顾问 余额 范文 段落 钱包 夏令营 黎明 罗列 王牌
