# The English terms that show each capability, in a task or in a skill's description.
# Chinese reaches them through the glossary.
analysis: analysis, analytics, insight, diagnose, compare, evaluate, statistics, forecast, root cause,
  metric, trend, estimate, debug, performance, attribution, breakdown, competitor, pricing, risk, audit,
  optimize, measure, assess, identify, conversion, threat, financial
generation: generate, create, write, draft, build, produce, compose, copywriting, rewrite, quiz,
  scaffold, brainstorm, template, content, draw, propose
transformation: convert, transform, translate, migrate, refactor, clean, merge, edit, format, rewrite,
  compress, resize, transcode, organize, normalize, repurpose, split, polish
extraction: extract, parse, ocr, scrape, crawl, transcribe, transcript, summary, distill, recognize,
  action item, key points, meeting minutes
retrieval: search, retrieval, query, lookup, fetch, download, rag, collect, knowledge base, discover
review: review, audit, critique, proofread, feedback, assess, inspect, grading, retrospective,
  scan, check, compliance
planning: plan, roadmap, strategy, schedule, outline, priority, calendar, storyboard, milestone,
  curriculum, lesson, goal, task, learning path, campaign, launch, sequence, habit
rendering: render, animation, preview, export, screenshot, visualize, motion, 3d
automation: automate, automatic, batch, cron, workflow, pipeline, deploy, sync, monitor, reminder, ci,
  cli, recurring, daily, weekly
validation: validate, verify, test, check, lint, quality, eval, compliance, benchmark, quiz, scan,
  fact check, unit test, evaluate
presentation: presentation, slides, pptx, deck, pitch, dashboard, chart, infographic, visualize
research: research, literature, paper, academic, citation, investigate, survey, evidence, arxiv,
  market, competitor, scientific
coding: code, programming, api, bug, debug, refactor, implement, developer, frontend, backend, python,
  javascript, typescript, react, git, sdk, plugin, docker, mcp, rag, fine tuning, unit test
design: design, ui, ux, layout, logo, color, typography, figma, prototype, poster, brand, architecture,
  visual, accessibility, icon, illustration
media: video, audio, image, music, subtitle, voice, podcast, photo, tts, youtube, footage, media,
  voiceover, animation
document: document, docx, pdf, report, markdown, documentation, word, note, contract, resume, article,
  proposal, email, prd, manuscript, meeting minutes, invoice
data: data, dataset, sql, database, csv, excel, xlsx, spreadsheet, metric, etl, statistics, financial,
  postgres, pandas
security: security, vulnerability, threat, secret, privacy, gdpr, owasp, penetration, attack, injection,
  encryption, malware, compliance, credential, cve
orchestration: orchestrate, multi agent, subagent, agent, coordinate, workflow, delegate, pipeline, mcp
