; The Windows installer: for one user, with no administrator. installers.py defines VERSION, FOLDER, ICON, PICTURE and OUT.
; Games are kept in $LOCALAPPDATA\Schmear, which nothing here touches.

!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode ; Debian's NSIS has it, and a Wine without its 32-bit half needs it
!else
    Unicode true
!endif
!include MUI2.nsh
!include FileFunc.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Schmear"

Name Schmear
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Schmear"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Schmear ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Schmear
VIAddVersionKey FileDescription "Schmear setup"
VIAddVersionKey FileVersion "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TITLE "Install Schmear"
!define MUI_WELCOMEPAGE_TEXT "This puts Schmear ${VERSION} in your Start menu. It is for you alone, and needs no password.$\n$\nIf you have an older Schmear, this replaces it. Your games, rules and preferences are kept."
!define MUI_FINISHPAGE_TITLE "Schmear is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Schmear.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_FINISHPAGE_SHOWREADME "" ; the page's only other tick box
!define MUI_FINISHPAGE_SHOWREADME_TEXT "Put Schmear on the desktop too"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION PutOnDesktop
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your games, rules and preferences are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows will not delete a program that is running, so that goes first, while nothing else has been touched.
!macro RemoveProgram
    again:
    Delete "$INSTDIR\Schmear.exe"
    IfFileExists "$INSTDIR\Schmear.exe" 0 removed
    MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "Schmear is open. Close it, and then choose Retry." /SD IDCANCEL IDRETRY again
    Abort "Nothing was changed."
    removed:
    RMDir /r "$INSTDIR\_internal"
!macroend

Function PutOnDesktop
    CreateShortcut "$DESKTOP\Schmear.lnk" "$INSTDIR\Schmear.exe"
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Schmear.lnk" "$INSTDIR\Schmear.exe"
    WriteRegStr HKCU "${LISTING}" DisplayName Schmear
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Schmear.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$SMPROGRAMS\Schmear.lnk"
    Delete "$DESKTOP\Schmear.lnk"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
