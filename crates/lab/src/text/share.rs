//! The Share dialog.

texts! {
    share: "Share", "分享";
    link: "Link", "链接";
    qr_code: "QR code of the link", "链接的二维码";
    too_long_for_qr: "This link is too long for a QR code.", "链接太长，无法生成二维码。";
    iframe_snippet: "Frame, for Canvas, Moodle and slides", "iframe 代码，适用于教学平台和幻灯片";
    script_snippet: "Script, for your own pages", "脚本代码，适用于自己的网页";
    copy_this(what): "Copy: {what}", "复制：{what}";
    views_to_offer: "Views to offer", "提供的视图";
    preview: "Preview", "预览";
    only_on_this_device: "This address works only on this device. Put the files on a web server to share them.",
        "此地址只能在本机打开。如需分享，请把文件放到网站服务器上。";
    full_page: "Open in full", "完整页面";
    change_puzzle: "Change the puzzle or the method", "修改题目或方法";
    include_own_work: "Include my answer", "包含我的答案";
    link_lacks_text: "This text is over 2,000 bytes, too long for a link. Send it separately.", "这段文本超过 2,000 字节，链接中放不下，请另行发送。";
    link_lacks_paste: "The pasted text is over 2,000 bytes, so the link does not have it. Send it separately.", "粘贴的文本超过 2,000 字节，链接中没有包含，请另行发送。";
}
